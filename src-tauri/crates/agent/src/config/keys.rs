//! Finding the key for a server, and never one that is meant for another.

use muster_secrets::keychain;

use super::server::{Names, Source, origin_of};
use super::{ConfigError, Server, filled};
use crate::Host;
use crate::model::{Key, Provider};

/// Goes to whichever server is in use.
const OWN_VARIABLE: &str = "MUSTER_API_KEY";
const KEYCHAIN: &str = "the keychain";

/// What may be shown about a server's key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyStatus {
    /// The variable whose key is in use. It wins over a stored one.
    pub variable: Option<String>,
    /// A variable that holds a key for some other server.
    pub withheld: Option<String>,
    /// The variable in which to supply one.
    pub wanted: &'static str,
    pub is_stored: Result<bool, keychain::Error>,
}

impl Server {
    /// Never reads the keychain.
    pub fn has_key_in_environment(&self, host: &Host) -> bool {
        in_environment(self, host).is_some()
    }

    /// Always reads the keychain, so it may block.
    pub fn key_status(&self, host: &Host) -> KeyStatus {
        KeyStatus {
            variable: in_environment(self, host).map(|key| key.source),
            withheld: withheld(self, host),
            wanted: match is_meant_for(self, host) {
                true => Names::of(self.provider).keys[0].0,
                false => OWN_VARIABLE,
            },
            is_stored: stored(self, host).map(|key| key.is_some()),
        }
    }
}

/// Without `base_url`, the key is for the provider's own service.
pub fn store_key(provider: Provider, base_url: Option<&str>, key: &str) -> Result<(), ConfigError> {
    check(key.trim(), "the key")?;
    Ok(keychain::set(&account(provider, base_url)?, key.trim())?)
}

/// Gives whether there was one.
pub fn forget_key(provider: Provider, base_url: Option<&str>) -> Result<bool, ConfigError> {
    Ok(keychain::delete(&account(provider, base_url)?)?)
}

pub(super) fn find(server: &Server, host: &Host) -> Result<Option<Key>, ConfigError> {
    if let Some(key) = in_environment(server, host) {
        check(&key.value, &key.source)?;
        return Ok(Some(key));
    }
    match stored(server, host) {
        Ok(Some(value)) => {
            check(&value, KEYCHAIN)?;
            let is_bearer = server.provider == Provider::OpenAi;
            Ok(Some(Key { value, is_bearer, source: KEYCHAIN.into() }))
        }
        // A broken keychain must not stop a local model.
        _ if !server.is_hosted() => Ok(None),
        outcome => Err(ConfigError::NoKey(how_to_supply(server, outcome.err()))),
    }
}

/// Claude Code's users keep their keys under `env`, from where they would reach every program.
pub(crate) fn is_key_variable(name: &str) -> bool {
    let providers = [Provider::Anthropic, Provider::OpenAi];
    let theirs = providers.into_iter().flat_map(|provider| Names::of(provider).keys);
    let others = [OWN_VARIABLE, "CLAUDE_CODE_OAUTH_TOKEN", "LANGFUSE_SECRET_KEY"];
    theirs.map(|(name, _)| *name).chain(others).any(|key| key.eq_ignore_ascii_case(name))
        || name.ends_with("_GUARD_TOKEN")
}

fn in_environment(server: &Server, host: &Host) -> Option<Key> {
    let own = key_in(host, OWN_VARIABLE, server.provider == Provider::OpenAi);
    own.or_else(|| providers_key(server, host).filter(|_| is_meant_for(server, host)))
}

fn withheld(server: &Server, host: &Host) -> Option<String> {
    providers_key(server, host).filter(|_| !is_meant_for(server, host)).map(|key| key.source)
}

fn providers_key(server: &Server, host: &Host) -> Option<Key> {
    let mut names = Names::of(server.provider).keys.iter();
    names.find_map(|(name, is_bearer)| key_in(host, name, *is_bearer))
}

fn key_in(host: &Host, name: &str, is_bearer: bool) -> Option<Key> {
    Some(Key { value: host.variable(name)?.to_owned(), is_bearer, source: name.into() })
}

/// A provider's variable is often exported for other programs. Someone who then types another
/// server into Settings does not mean to hand it that key.
fn is_meant_for(server: &Server, host: &Host) -> bool {
    match host.variable(Names::of(server.provider).base_url) {
        Some(address) => origin_of(address).is_ok_and(|origin| origin == server.origin),
        None => server.is_hosted() || server.source != Source::Settings,
    }
}

fn stored(server: &Server, host: &Host) -> Result<Option<String>, keychain::Error> {
    keychain::check_session(|name| host.variable(name).is_some())?;
    keychain::get(&account_at(server.provider, &server.origin))
}

fn account(provider: Provider, base_url: Option<&str>) -> Result<String, ConfigError> {
    let address = filled(base_url).unwrap_or_else(|| Names::of(provider).home.into());
    let origin =
        origin_of(&address).map_err(|cause| ConfigError::invalid(Source::Default, cause))?;
    Ok(account_at(provider, &origin))
}

fn account_at(provider: Provider, origin: &str) -> String {
    format!("{} {origin}", Names::of(provider).id)
}

fn check(key: &str, place: &str) -> Result<(), ConfigError> {
    if key.is_empty() {
        return Err(ConfigError::invalid(place, "it is empty"));
    }
    if !key.bytes().all(|byte| byte.is_ascii_graphic()) {
        let cause = "it holds a space, a line break or a character outside ASCII; copy it again";
        return Err(ConfigError::invalid(place, cause));
    }
    Ok(())
}

fn how_to_supply(server: &Server, trouble: Option<keychain::Error>) -> String {
    let (origin, variable) = (&server.origin, Names::of(server.provider).keys[0].0);
    let trouble = trouble.map(|error| format!(" The last two need a keychain, but {error}."));
    format!(
        "There is no API key for {origin}. Set {variable}, or save one in Settings under Built-in agent, or run `muster agent key set`.{} A local model needs no key: give its address in Settings, or set MUSTER_PROVIDER=openai and OPENAI_BASE_URL.",
        trouble.unwrap_or_default()
    )
}
