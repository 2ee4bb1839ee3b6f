//! Remote workers: their client, workspace archives and Unikraft Cloud.
