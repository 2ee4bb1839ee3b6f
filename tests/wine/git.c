/* A git.exe for Wine, which hands its work to the host's git. It stands in for Git for Windows.
 *
 * It knows only drive Z:, the host's root. A host program cannot use Wine's pipes, so input and
 * output pass through files. HOST_GIT is given when this is compiled. */

#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

static const char SCRIPT[] = "cd \"$0\" && exec <\"$1\" >\"$2\" 2>\"$3\" && shift 3 && "
                             "exec /usr/bin/env -i PATH=/usr/bin:/bin \"$@\"";

/* In UTF-8, with `Z:\a\b` as `/a/b`, whether that is the whole word or follows its `=`. */
static char *for_host(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *word = malloc(size);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, word, size, NULL, NULL);
    char *path = strchr(word, '=') && strnicmp(word, "Z:", 2) ? strchr(word, '=') + 1 : word;
    if (strnicmp(path, "Z:\\", 3) && strnicmp(path, "Z:/", 3)) return word;
    memmove(path, path + 2, strlen(path + 2) + 1);
    while ((path = strchr(path, '\\'))) *path = '/';
    return word;
}

/* With `mends_paths`, a line that starts with a slash gets its drive back. */
static void copy(FILE *from, FILE *to, int mends_paths) {
    _setmode(_fileno(from), _O_BINARY);
    _setmode(_fileno(to), _O_BINARY);
    for (int last = '\n', byte; (byte = getc(from)) != EOF; last = byte) {
        if (mends_paths && last == '\n' && byte == '/') fputs("Z:", to);
        putc(byte, to);
    }
    fclose(from);
    fclose(to);
}

int wmain(int count, wchar_t **arguments, wchar_t **variables) {
    wchar_t folder[MAX_PATH], files[3][MAX_PATH];
    int variable_count = 0, prints_paths = 0;
    while (variables[variable_count]) variable_count++;
    char **words = calloc(count + variable_count + 8, sizeof *words), **next = words;

    *next++ = "/bin/sh", *next++ = "-c", *next++ = (char *)SCRIPT;
    *next++ = for_host(_wgetcwd(NULL, 0));
    GetTempPathW(MAX_PATH, folder);
    for (int i = 0; i < 3; i++) {
        if (!GetTempFileNameW(folder, L"git", 0, files[i])) return 128;
        *next++ = for_host(files[i]);
    }
    for (wchar_t **variable = variables; *variable; variable++) {
        if (!wcsncmp(*variable, L"GIT_", 4) || !wcsncmp(*variable, L"LC_", 3))
            *next++ = for_host(*variable);
        if (!wcsncmp(*variable, L"USERPROFILE=", 12))
            *next++ = memcpy(for_host(*variable) + 7, "HOME", 4);
    }
    *next++ = HOST_GIT;
    for (int i = 1; i < count; i++) {
        prints_paths |= !wcscmp(arguments[i], L"rev-parse");
        *next++ = for_host(arguments[i]);
    }

    LONG(WINAPI * spawn)(char **words, int waits) =
        (void *)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    copy(stdin, _wfopen(files[0], L"wb"), 0);
    int status = spawn(words, TRUE);
    copy(_wfopen(files[1], L"rb"), stdout, prints_paths);
    copy(_wfopen(files[2], L"rb"), stderr, 0);
    for (int i = 0; i < 3; i++) DeleteFileW(files[i]);
    return status;
}
