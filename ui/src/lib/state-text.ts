/** A STATE value, or null if it only says that there is none. */
export function stated(value: string | null): string | null {
  return value && !/^(none|null|n\/a|-+)$/i.test(value.trim()) ? value : null;
}

/** A protocol file's path without the folder that nearly all of them share. */
export function shortPath(file: string): string {
  return file.replace(/^\.saipen\//, '');
}

export function placeText({ file, line }: { file: string; line: number | null }): string {
  return line === null ? shortPath(file) : `${shortPath(file)}:${line}`;
}
