//! The programs that a repository's own configuration names. The user's are the user's choice.

/// From `git config --list --show-scope -z`: the keys that the repository sets to a program.
pub(super) fn in_listing(listing: &str) -> Vec<String> {
    let fields: Vec<_> = listing.split('\0').collect();
    let (users, own): (Vec<&[&str; 2]>, Vec<_>) = (fields.as_chunks::<2>().0.iter())
        .partition(|[scope, _]| ["system", "global", "command"].contains(scope));
    let own = own.into_iter().map(|[_, setting]| *setting);
    // `git lfs install` repeats the user's settings in the repository.
    let own = own.filter(|setting| !users.iter().any(|[_, same]| same == setting));
    let keys = own.filter_map(|setting| setting.split_once('\n'));
    let keys = keys.filter(|(key, value)| !value.is_empty() && purpose(key).is_some());
    keys.map(|(key, _)| key.to_owned()).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Run on a file's content, even to tell whether it has changed.
    Filter,
    Hook,
    Signing,
    Transport,
}

/// Pagers, editors, diff drivers and monitors are left out, since every call turns them off.
pub(super) fn purpose(key: &str) -> Option<Purpose> {
    Some(match (key.split('.').next()?, key.rsplit('.').next()?) {
        ("filter", "clean" | "smudge" | "process") => Purpose::Filter,
        ("hook", "command") => Purpose::Hook,
        ("gpg", "program" | "defaultkeycommand") => Purpose::Signing,
        ("core", "sshcommand" | "gitproxy" | "alternaterefscommand")
        | ("credential", "helper")
        | ("remote", "receivepack" | "vcs") => Purpose::Transport,
        _ => return None,
    })
}
