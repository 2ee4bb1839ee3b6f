//! Instructions for AI tools: adapters, packs, injection, status and hook messages.
