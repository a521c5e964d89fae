"""The child process: llama.cpp's server.

Settings arrive as one line of JSON on standard input, which keeps the key out of process lists. One
line goes out: the address, or why there is none. Input closes when the parent dies, however it dies.
"""

import json
import os
import sys

# Threads that spin while they wait starve each other as soon as other work shares the cores.
os.environ.setdefault("GOMP_SPINCOUNT", "2000")

import joblib
import xllamacpp

CONTEXT_TOKENS = 8192  # the models' own limit, shared by all slots
DEFAULT_REPLY_TOKENS = 1024  # ends a reply that loops, when the request sets no limit
MAX_THREADS = 8  # beyond this, memory bandwidth sets the pace


def start(
    weights: str, name: str, api_key: str, port: int, threads: int | None, slots: int
) -> xllamacpp.Server:
    params = xllamacpp.CommonParams()
    params.model.path = weights
    params.model_alias = {name}
    params.hostnames = ["127.0.0.1"]
    params.port = port
    params.api_keys = [api_key]
    params.ui = params.endpoint_slots = False
    params.n_ctx = CONTEXT_TOKENS
    params.n_predict = DEFAULT_REPLY_TOKENS
    params.n_parallel = slots
    params.kv_unified = True
    params.cache_ram_mib = 0  # by default, up to 8 GiB of past prompts are kept
    threads = threads or min(joblib.cpu_count(only_physical_cores=True), MAX_THREADS)
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
    return xllamacpp.Server(params)


def main() -> None:
    try:
        server = start(**json.loads(sys.stdin.readline()))
    except RuntimeError as error:
        print(error)
        return
    print(server.listening_address, flush=True)
    sys.stdin.read()
    os._exit(0)  # an orderly shutdown would first finish every reply


if __name__ == "__main__":
    main()
