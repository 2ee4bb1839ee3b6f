//! The makers' own agent CLIs, run through `muster run` against a scripted model.
//! `cargo xtask test-engines` installs them and provides the network namespace.
#![cfg(target_os = "linux")]

mod acp;
mod context;
mod headless;
mod hooks;
mod mcp;
mod model;
mod replies;
mod rig;
mod setups;
mod terminal;

/// One test for each case that an engine is listed with.
macro_rules! tests {
    ($($module:ident = $engine:literal: [$($group:ident::$case:ident),* $(,)?])*) => {
        mod real_engines {$(
            mod $module {$(
                #[test]
                #[ignore = "run by `cargo xtask test-engines`"]
                fn $case() {
                    crate::$group::$case(crate::rig::Rig::new($engine));
                }
            )*}
        )*}
    };
}

tests! {
    claude_code = "claude-code": [
        headless::is_detected,
        context::injected_text_reaches_the_model,
        context::the_users_rules_are_not_hidden,
        context::an_imported_file_is_loaded,
        headless::edit_writes_a_file_from_an_awkward_prompt,
        headless::edit_records_work_with_musters_commands_and_runs_no_others,
        headless::edit_stays_in_the_project,
        headless::read_denies_a_write,
        headless::read_denies_a_command,
        headless::read_lets_it_read,
        headless::all_runs_a_command_for_an_unprivileged_user,
        headless::a_long_prompt_arrives_whole,
        headless::one_word_is_a_prompt,
        headless::an_api_error_fails,
        headless::a_run_is_resumed,
        hooks::hook_messages_reach_the_model,
        acp::a_request_is_granted,
        acp::a_request_is_rejected,
        acp::edit_writes_unasked,
        acp::a_session_is_resumed,
        terminal::a_terminal_is_prompted_stopped_and_resumed,
        mcp::edit_writes_through_musters_server,
        mcp::read_writes_nothing_through_musters_server,
    ]
    codex = "codex": [
        headless::is_detected,
        context::injected_text_reaches_the_model,
        context::the_cut_is_found_to_the_byte,
        context::files_above_the_project_share_the_limit,
        context::an_override_hides_the_text,
        context::the_limit_follows_the_setting,
        context::a_projects_setting_counts_once_codex_trusts_it,
        headless::edit_writes_a_file_from_an_awkward_prompt,
        headless::edit_stays_in_the_project,
        headless::read_denies_a_write,
        headless::read_denies_a_command,
        headless::read_lets_it_read,
        headless::all_runs_a_command,
        headless::a_long_prompt_arrives_whole,
        headless::one_word_is_a_prompt,
        headless::an_api_error_fails,
        headless::a_run_is_resumed,
        acp::a_request_is_granted,
        acp::a_request_is_rejected,
        acp::edit_writes_unasked,
        acp::a_session_is_resumed,
        terminal::a_terminal_is_prompted_stopped_and_resumed,
        mcp::edit_writes_through_musters_server,
        mcp::read_writes_nothing_through_musters_server,
    ]
    gemini = "gemini": [
        headless::is_detected,
        context::injected_text_reaches_the_model,
        context::another_file_name_in_the_settings,
        headless::edit_writes_a_file_from_an_awkward_prompt,
        headless::edit_stays_in_the_project,
        headless::read_denies_a_write,
        headless::read_denies_a_command,
        headless::read_lets_it_read,
        headless::leaving_plan_mode_does_not_raise_the_level,
        headless::all_runs_a_command,
        headless::an_untrusted_folder_fails_and_says_so,
        headless::a_long_prompt_arrives_whole,
        headless::an_api_error_fails,
        headless::a_run_is_resumed,
        acp::a_request_is_granted,
        acp::a_request_is_rejected,
        acp::edit_writes_unasked,
        acp::a_session_is_resumed,
        terminal::a_terminal_is_prompted_stopped_and_resumed,
        mcp::edit_writes_through_musters_server,
        mcp::read_writes_nothing_through_musters_server,
    ]
    opencode = "opencode": [
        headless::is_detected,
        context::the_users_rules_are_not_hidden,
        headless::edit_writes_a_file_from_an_awkward_prompt,
        headless::edit_stays_in_the_project,
        headless::read_denies_a_write,
        headless::read_denies_a_command,
        headless::read_lets_it_read,
        headless::all_runs_a_command,
        headless::an_api_error_fails,
        headless::a_run_is_resumed,
        acp::a_request_is_granted,
        acp::a_request_is_rejected,
        acp::edit_writes_unasked,
        acp::a_session_is_resumed,
        terminal::a_terminal_is_prompted_stopped_and_resumed,
        mcp::edit_writes_through_musters_server,
        mcp::read_writes_nothing_through_musters_server,
    ]
    cline = "cline": [
        headless::is_detected,
        context::injected_text_reaches_the_model,
        headless::read_denies_a_write,
        headless::read_denies_a_command,
        headless::read_lets_it_read,
        headless::all_runs_a_command,
        headless::one_word_is_a_prompt,
        headless::an_api_error_fails,
        terminal::a_terminal_is_prompted_stopped_and_resumed,
        mcp::all_writes_through_musters_server,
    ]
    aider = "aider": [
        headless::is_detected,
        headless::edit_writes_a_file_from_an_awkward_prompt,
        headless::read_denies_a_write,
        headless::neither_prompt_nor_reply_runs_as_a_command,
        headless::an_api_error_fails,
        headless::a_run_is_resumed,
        terminal::a_terminal_is_prompted_stopped_and_resumed,
    ]
}
