import { EditorState, Text, Transaction, type TransactionSpec } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import * as api from '../../api/files';
import type {
  FileConflict,
  FileEdit,
  FileKind,
  OpenedFile,
  ProjectFile,
  ViewerMode,
} from '../../api/types';
import { messageOf } from '../../lib/errors';
import { t } from '../../lib/strings';
import { notices } from '../../state/notices.svelte';
import { preferences } from '../../state/preferences.svelte';
import { unsaved } from '../../state/unsaved.svelte';
import { access, editing, readOnly } from './editor/setup';
import { difference } from './text';

export interface Message {
  tone: 'gold' | 'warn' | 'bad';
  title?: string;
  lines: string[];
}

const toText = (text: string) => Text.of(text.split('\n'));

/** Milliseconds from a keystroke until the text is on disk. A long text is sent less often. */
const keepingDelay = (text: Text) => Math.min(250 + text.length / 2000, 5000);

/** One file in the editor. It outlives the view, so that nothing typed depends on the page. */
export class Buffer {
  readonly file: ProjectFile;
  kind: FileKind = $state('markdown');
  mode: ViewerMode = $state(preferences.values.file_viewer_default);
  view: EditorView | undefined;
  /** Absent until the file, or its unsaved text, has been read. */
  state: EditorState | undefined = $state.raw();
  /** The text that the edit began from. */
  base: Text = $state.raw(Text.empty);
  form: Omit<OpenedFile, 'text' | 'version'> | undefined = $state.raw();
  /** Why the file cannot be read now. */
  error: string | undefined = $state();
  isStale = $state(false);
  conflict: FileConflict | undefined = $state.raw();
  message: Message | undefined = $state.raw();
  /** A line of the saved file that the view has yet to show. */
  wantedLine: number | null = $state(null);

  #version = '';
  #queue: Promise<unknown> = Promise.resolve();
  #isRefreshQueued = false;
  #keepTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(file: ProjectFile) {
    this.file = file;
  }

  get text(): Text {
    return this.state?.doc ?? Text.empty;
  }

  get isEdited(): boolean {
    return !this.text.eq(this.base);
  }

  /** Every change comes through here, whether or not a view is showing. */
  apply = (transactions: readonly Transaction[]): void => {
    this.view?.update(transactions);
    this.state = transactions.at(-1)?.state ?? this.state;
    if (transactions.some(({ docChanged }) => docChanged)) this.#keepSoon();
  };

  change(spec: TransactionSpec): void {
    if (this.state) this.apply([this.state.update(spec)]);
  }

  goTo(line: number | null, note?: string): void {
    if (note) this.message = { tone: 'gold', lines: [note] };
    else if (this.message?.tone === 'gold') this.message = undefined;
    if (line === null) return;
    this.mode = 'source';
    this.refresh();
    this.#run(() => void (this.wantedLine = line));
  }

  /** Follows the file while it is unedited, and otherwise only notes that it has changed. */
  refresh = (): void => {
    if (this.#isRefreshQueued) return;
    this.#isRefreshQueued = true;
    this.#run(async () => {
      this.#isRefreshQueued = false;
      try {
        await this.#read();
        this.error = undefined;
      } catch (error) {
        this.error = messageOf(error);
      }
    });
  };

  save = (): void => this.#run(() => (this.isEdited ? this.#save(this.#version) : undefined));

  compare = (): void =>
    this.#run(async () => void (this.conflict = await api.compareFile(this.file, this.#edit())));

  keepMine = (): void => this.#run(() => this.conflict && this.#save(this.conflict.theirs.version));

  takeTheirs = (): void =>
    this.#run(async () => {
      const theirs = this.conflict?.theirs;
      if (!theirs) return;
      await this.#replaceText(theirs.text);
      this.#startFrom(theirs);
      this.refresh();
    });

  merge = (): void =>
    this.#run(async () => {
      // Either side may have changed while the two were on show.
      const { theirs, merged } = (this.conflict = await api.compareFile(this.file, this.#edit()));
      if (merged === null) return;
      await this.#replaceText(merged);
      this.#startFrom(theirs);
      await this.#save(theirs.version, true);
    });

  revert = (): void => this.#run(() => this.#replaceText(this.base.toString()));

  restore = (id: string): void =>
    this.#run(async () => this.#replaceText(await api.discardedText(this.file, id)));

  /** Puts unsaved text on disk without the usual wait. */
  keepNow = (): void => {
    if (this.#keepTimer === undefined) return;
    clearTimeout(this.#keepTimer);
    this.#keepTimer = undefined;
    const keep = () => api.keepEdit(this.file, this.isEdited ? this.#edit() : null);
    this.#run(() => keep().catch(notices.report));
  };

  /** Resolves once everything asked for so far is done. */
  async settled(): Promise<void> {
    this.keepNow();
    await this.#queue;
  }

  async #read(): Promise<void> {
    if (!this.state) await this.#load();
    const version = await api.fileVersion(this.file);
    // A file can become writable without its bytes changing.
    if (version === this.#version && version !== '' && this.form?.read_only === null) {
      this.isStale = false;
      return;
    }
    const opened = await api.openFile(this.file);
    if (!this.isEdited) this.#setText(opened.text, false);
    if (this.text.eq(toText(opened.text))) return this.#startFrom(opened);
    this.isStale = opened.version !== this.#version;
    this.#describe(opened);
  }

  async #load(): Promise<void> {
    const kind = api.followFile(this.file).then((found) => (this.kind = found));
    const [edit] = await Promise.all([api.unsavedEdit(this.file), kind.catch(() => {})]);
    if (this.kind === 'yaml') this.mode = 'source';
    const begin = (doc: string) =>
      (this.state = EditorState.create({ doc, extensions: editing(this.kind, this.file.path) }));
    if (edit) {
      [this.base, this.#version] = [toText(edit.base), edit.version];
      begin(edit.text);
    } else {
      const opened = await api.openFile(this.file);
      begin(opened.text);
      this.#startFrom(opened);
    }
  }

  async #save(version: string, settlesConflict = version !== this.#version): Promise<void> {
    const sent = this.text;
    const result = await api.saveFile(this.file, { ...this.#edit(), version }, settlesConflict);
    this.conflict = result.outcome === 'conflict' ? result : undefined;
    if (result.outcome === 'refused') this.#refuse(result.message);
    if (result.outcome !== 'saved') return;
    [this.base, this.#version, this.isStale] = [sent, result.version, false];
    this.message = result.warnings.length
      ? { tone: 'warn', title: t('files-saved-with-problems'), lines: result.warnings }
      : undefined;
    this.#keepSoon();
    this.keepNow();
  }

  #startFrom(opened: OpenedFile): void {
    const base = toText(opened.text);
    // Sharing the text makes each later comparison look only at what was typed.
    this.base = this.text.eq(base) ? this.text : base;
    [this.#version, this.isStale, this.conflict] = [opened.version, false, undefined];
    this.#describe(opened);
    this.#keepSoon();
  }

  #describe({ encoding, line_ending, read_only }: OpenedFile): void {
    this.form = { encoding, line_ending, read_only };
    this.change({ effects: access.reconfigure(read_only === null ? [] : readOnly) });
  }

  /** What was typed joins the discarded versions first. */
  async #replaceText(text: string): Promise<void> {
    if (this.isEdited) await api.discardText(this.file, this.text.toString());
    this.#setText(text, true);
    this.message = undefined;
  }

  #setText(text: string, canUndo: boolean): void {
    const changes = difference(this.text.toString(), text);
    this.change({ changes, annotations: Transaction.addToHistory.of(canUndo) });
  }

  #edit(): FileEdit {
    return { version: this.#version, base: this.base.toString(), text: this.text.toString() };
  }

  #keepSoon(): void {
    unsaved.mark(this.file, this.isEdited);
    this.#keepTimer ??= setTimeout(this.keepNow, keepingDelay(this.text));
  }

  #refuse(cause: string): void {
    this.conflict = undefined;
    this.message = { tone: 'bad', title: t('files-not-saved'), lines: [cause] };
  }

  /** One at a time, so that our own save is never taken for an outside change. */
  #run(work: () => Promise<void> | undefined): void {
    this.#queue = this.#queue.then(work).catch((error: unknown) => this.#refuse(messageOf(error)));
  }
}
