//! The X11 symbol of each key that a hotkey can name.

use tauri_plugin_global_shortcut::Code;
use xkeysym::key;

pub fn keysym(code: Code) -> Option<u32> {
    let name = code.to_string();
    let number = |prefix| name.strip_prefix(prefix)?.parse::<u32>().ok();
    // Letters and digits are their own ASCII codes, and numbered keys come in rows.
    let character = name.strip_prefix("Key").or(name.strip_prefix("Digit"));
    (character.filter(|character| character.len() == 1).map(|it| it.as_bytes()[0].into()))
        .or_else(|| number("F").map(|number| key::F1 + number - 1))
        .or_else(|| number("Numpad").map(|number| key::KP_0 + number))
        .or_else(|| named(code))
}

fn named(code: Code) -> Option<u32> {
    Some(match code {
        Code::Backquote => key::grave,
        Code::Backslash => key::backslash,
        Code::BracketLeft => key::bracketleft,
        Code::BracketRight => key::bracketright,
        Code::Comma => key::comma,
        Code::Equal => key::equal,
        Code::Minus => key::minus,
        Code::Period => key::period,
        Code::Quote => key::apostrophe,
        Code::Semicolon => key::semicolon,
        Code::Slash => key::slash,
        Code::Space => key::space,
        Code::Backspace => key::BackSpace,
        Code::Delete => key::Delete,
        Code::Enter => key::Return,
        Code::Escape => key::Escape,
        Code::Insert => key::Insert,
        Code::Tab => key::Tab,
        Code::ArrowDown => key::Down,
        Code::ArrowLeft => key::Left,
        Code::ArrowRight => key::Right,
        Code::ArrowUp => key::Up,
        Code::End => key::End,
        Code::Home => key::Home,
        Code::PageDown => key::Page_Down,
        Code::PageUp => key::Page_Up,
        Code::CapsLock => key::Caps_Lock,
        Code::NumLock => key::Num_Lock,
        Code::ScrollLock => key::Scroll_Lock,
        Code::Pause => key::Pause,
        Code::PrintScreen => key::Print,
        Code::NumpadAdd => key::KP_Add,
        Code::NumpadDecimal => key::KP_Decimal,
        Code::NumpadDivide => key::KP_Divide,
        Code::NumpadMultiply => key::KP_Multiply,
        Code::NumpadSubtract => key::KP_Subtract,
        Code::AudioVolumeDown => key::XF86_AudioLowerVolume,
        Code::AudioVolumeMute => key::XF86_AudioMute,
        Code::AudioVolumeUp => key::XF86_AudioRaiseVolume,
        Code::MediaPause => key::XF86_AudioPause,
        Code::MediaPlay => key::XF86_AudioPlay,
        Code::MediaStop => key::XF86_AudioStop,
        Code::MediaTrackNext => key::XF86_AudioNext,
        Code::MediaTrackPrevious => key::XF86_AudioPrev,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_of_keys_ends_where_it_should() {
        let codes = [Code::KeyZ, Code::Digit9, Code::F24, Code::Numpad9, Code::Quote];
        assert_eq!(
            codes.map(keysym),
            [key::Z, key::_9, key::F24, key::KP_9, key::apostrophe].map(Some)
        );
        assert_eq!([Code::Fn, Code::NumpadEqual].map(keysym), [None, None]);
    }
}
