# The image of a Muster worker. `cargo xtask worker-image` puts the static `muster` beside a copy of
# this file. Add the compilers and tools that your projects need in an image built from this one.
FROM debian:stable-slim

RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates git \
    && rm -rf /var/lib/apt/lists/*

COPY muster /usr/local/bin/muster

# AGENT_TOKEN is given at start. Without it the worker refuses to run.
EXPOSE 8080
CMD ["/usr/local/bin/muster", "worker", "--host", "0.0.0.0", "--work-dir", "/var/lib/muster"]
