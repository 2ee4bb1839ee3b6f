settings-built-in = Built-in agent
model-text = Muster's own agent needs an API key, or the address of a local server such as http://localhost:11434 for Ollama.
model-set-up = Set up the built-in agent
model-provider = Provider
model-anthropic = Anthropic
model-openai = OpenAI-compatible
model-address = Base URL
model-name = Model
model-name-needed = Type a name, or list the models
model-none = no model
model-overridden = The environment outranks these settings ({ $variables }). The agent uses { $model } at { $address }.

model-list = List models
model-listing = Asking the server…
model-list-empty = The server offers no model.
model-offered = The server's models
model-choose = Choose from { $count }

model-key = API key
model-key-paste = Paste a key
model-key-replace = Paste a key to replace the saved one
model-key-save = Save in keychain
model-key-forget = Remove saved key
model-key-variable = The key for { $origin } comes from { $variable }.
model-key-stored = The key for { $origin } comes from the keychain.
model-key-missing = { $origin } needs a key. Save one here, or set { $variable }.
model-key-none = No key is sent to { $origin }. If it needs one, save it here or set { $variable }.
model-key-withheld = The key in { $variable } is for another server, and is not sent to this one.
model-no-keychain = Keys cannot be saved, because { $cause }.

model-test = Test
model-testing = Testing…
model-test-text = Sends the model one short request.
model-answered = It works. { $model } answered: { $text }
