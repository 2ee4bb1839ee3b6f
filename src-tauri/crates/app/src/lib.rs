pub mod desktop_support;
pub mod instance;
