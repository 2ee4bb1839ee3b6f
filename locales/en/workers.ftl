## The command line

cli-worker-would-listen = It would listen on { $address }.
cli-worker-in-clear = { $address } is plain HTTP, so the token and the code travel in clear. Put TLS or a tunnel in front of it.
