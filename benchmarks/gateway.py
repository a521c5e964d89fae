"""What a request costs fairproxy, side by side with a bare relay, the LiteLLM proxy and Portkey.

The upstream is scripted. Figures are the CPU time of each gateway's own processes, over rounds that take
the gateways in turn. fairproxy runs as shipped: keys, routing, logs and metrics on, the default policy.
Install each peer outside this project:

    python -m venv litellm && litellm/bin/pip install 'litellm[proxy]==1.108.22'
    npm install --ignore-scripts --prefix portkey @portkey-ai/gateway@1.15.2 \\
        @hono/node-server@1.13.8 @hono/node-ws@1.2.0  # with later ones, Portkey's streams fail
    python -m benchmarks.gateway --litellm litellm/bin/litellm --soak 100000 \\
        --portkey portkey/node_modules/@portkey-ai/gateway/build/start-server.js
"""

import argparse
import asyncio
import resource
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from benchmarks.relay import servers
from benchmarks.relay.load import Workload, drive, hold_streams
from benchmarks.relay.servers import Server

SINGLE = Workload("plain, 1 client", 1)
PLAIN = Workload("plain, 16 clients", 16)
STREAM = Workload("stream, 8 clients", 8, stream=True)
FAIR = Workload("fair, 16 clients", 16, fair=True)
RELAYED = (SINGLE, PLAIN, STREAM)
TARGETS = {
    "bare relay": (1.5, 1.5, 1.5),
    "Portkey": (1 / 2, 1 / 2, 1 / 2),
    "LiteLLM": (1 / 15, 1 / 15, 1 / 10),
}
FAIR_TARGET = 1 / 4  # of what LiteLLM spends on a plain request

Costs = dict[tuple[str, Workload], float]


async def measure_costs(gateways: list[Server], rounds: int, seconds: float) -> Costs:
    """CPU milliseconds per request. The first gateway is ours."""
    cases = [(gateway, workload) for workload in RELAYED for gateway in gateways] + [(gateways[0], FAIR)]
    for gateway, workload in cases:  # Node's compiler, above all, needs to warm up
        await drive(gateway, workload, seconds=seconds)
    cpu = dict.fromkeys(((gateway.name, workload) for gateway, workload in cases), 0.0)
    requests: Counter[tuple[str, Workload]] = Counter()
    for gateway, workload in cases * rounds:
        before = gateway.cpu_seconds()
        requests[gateway.name, workload] += await drive(gateway, workload, seconds=seconds)
        await asyncio.sleep(0.1)  # work done after the last reply counts too
        cpu[gateway.name, workload] += gateway.cpu_seconds() - before
    return {case: 1000 * cpu[case] / requests[case] for case in cpu}


def print_costs(gateways: list[Server], ready: dict[str, float], costs: Costs) -> None:
    print_row("CPU ms per request", *(workload.name for workload in RELAYED), "ready, s", "RSS, MiB")
    for gateway in gateways:
        figures = [f"{costs[gateway.name, workload]:.3f}" for workload in RELAYED]
        print_row(gateway.name, *figures, f"{ready[gateway.name]:.2f}", f"{gateway.rss_mib():.0f}")
    print()
    for peer in gateways[1:]:
        ratios = [costs["fairproxy", workload] / costs[peer.name, workload] for workload in RELAYED]
        print_row(f"ours / {peer.name}", *map(against, ratios, TARGETS[peer.name]))
    fair = costs["fairproxy", FAIR]
    print(f"\nA verified fair request: {fair:.3f} CPU ms")
    if relaying := costs.get(("LiteLLM", PLAIN)):
        print(f"  over LiteLLM's plain request: {against(fair / relaying, FAIR_TARGET)}")


def print_row(label: str, *cells: str) -> None:
    print(label.ljust(20), *(cell.rjust(19) for cell in cells))


def against(ratio: float, target: float) -> str:
    return f"{ratio:.3f} {'meets' if ratio <= target else 'MISSES'} {target:.3f}"


async def soak(ours: Server, count: int) -> None:
    memory = [ours.rss_mib()]
    for _ in range(5):
        await drive(ours, PLAIN, count=count / 5)
        memory.append(ours.rss_mib())
    print(f"RSS in MiB over {count:,} relayed requests:", *(f"{rss:.1f}" for rss in memory))


async def run(options: argparse.Namespace, folder: Path, stack: ExitStack) -> None:
    upstream = stack.enter_context(servers.running(servers.scripted_upstream(), folder)).url
    launches = [servers.fairproxy(upstream, folder), servers.bare_relay(upstream)]
    if options.portkey:
        launches.append(servers.portkey(upstream, options.portkey))
    if options.litellm:
        launches.append(servers.litellm_proxy(upstream, folder, options.litellm))
    gateways, ready = [], {}
    for launch in launches:
        gateway = stack.enter_context(servers.running(launch, folder))
        await drive(gateway, SINGLE, count=1)
        ready[gateway.name] = time.monotonic() - gateway.started
        gateways.append(gateway)
    print("Scripted upstream; a stream is 200 chunks, 10 ms apart. Ready: launch to the first reply.\n")
    print_costs(gateways, ready, await measure_costs(gateways, options.rounds, options.seconds))
    if options.soak:
        await soak(gateways[0], options.soak)
    most, rss = await hold_streams(gateways[0], options.streams)
    print(f"Open streams on one worker: {most:,} of {options.streams:,} at once, in {rss:.0f} MiB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--litellm", type=Path, help="the `litellm` command of its own environment")
    parser.add_argument("--portkey", type=Path, help="Portkey's start-server.js")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--seconds", type=float, default=1.0, help="of load, per gateway, workload and round")
    parser.add_argument("--streams", type=int, default=1000, help="to hold open at once")
    parser.add_argument("--soak", type=int, default=0, help="requests over which to watch memory")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10240), most_files))
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        asyncio.run(run(options, Path(folder), stack))


if __name__ == "__main__":
    main()
