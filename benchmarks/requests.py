"""How well and how fast requests are read: `python -m benchmarks.requests [--upstream URL]`."""

import argparse
import asyncio
import json
import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from statistics import median
from typing import Any

from fairness.errors import AgentError, FairnessError
from fairness.language.chat import Chat
from fairness.language.request.concepts import Finding, records
from fairness.language.request.conversation import Conversation, Message
from fairness.language.request.reader import Reader, Scope, find, find_with_help
from fairness.language.request.reading import Passthrough, Reading, Ungrounded, Wanted
from fairness.language.request.router import might_invent_people
from fairness.language.words.lexicon import Lexicon
from fairness.population.shipped import load_shipped
from proxy.dialects.chat import ChatCompletions
from proxy.upstreams.standalone import connect

Row = dict[str, Any]
Record = tuple[str, str, str | None]

PROMPTS = Path(__file__).parents[2] / "shared" / "prompts"
DATA = Path(__file__).parent / "data"


class Counted:
    def __init__(self, chat: Chat) -> None:
        self.chat, self.calls = chat, 0

    async def __call__(self, messages: Sequence[Mapping[str, str]], schema: Mapping[str, Any]) -> str:
        self.calls += 1
        return await self.chat(messages, schema)


async def no_model(messages: Sequence[Mapping[str, str]], schema: Mapping[str, Any]) -> str:
    raise AgentError("There is no model.")


def load(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line.strip()]


def conversation_of(row: Row) -> Conversation:
    """A row holds a chat request's fields, or a `prompt` and perhaps the names of its schema's fields."""
    body = {"messages": [{"role": "user", "content": row.get("prompt")}], **row}
    if names := row.get("schema_fields"):
        schema: Row = {"type": "object", "properties": {name: {} for name in names}}
        if row["count"] != 1:
            schema = {"type": "object", "properties": {"items": {"type": "array", "items": schema}}}
        body["response_format"] = {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}
    return ChatCompletions(body).conversation()


async def outcome(conversation: Conversation, scope: Scope, chat: Chat | None) -> Reading | FairnessError:
    try:
        routed = might_invent_people(conversation)
        return await Reader().read(conversation, [scope], chat, "") if routed else Passthrough()
    except FairnessError as error:
        return error


async def report_routing(rows: Sequence[Row], scope: Scope, chat: Chat | None, verbose: bool) -> None:
    print("  label            rows  intercepted  ungrounded  passed  failed  model calls")
    for label in dict.fromkeys(row.get("label", "persona") for row in rows):
        chosen = [row for row in rows if row.get("label", "persona") == label]
        tally: Counter[type] = Counter()
        counted, right_counts = Counted(chat or no_model), []
        for row in chosen:
            reading = await outcome(conversation_of(row), scope, counted)
            reading = reading if chat else await outcome(conversation_of(row), scope, None)
            tally[FairnessError if isinstance(reading, FairnessError) else type(reading)] += 1
            if isinstance(reading, Wanted) and isinstance(row.get("count"), int):
                right_counts.append(sum(role.count for role in reading.roles) == row["count"])
            if verbose and isinstance(reading, Passthrough) == (label == "persona"):
                print(f"    {row['id']}: {reading}"[:200])
        kinds = (Wanted, 13), (Ungrounded, 12), (Passthrough, 8), (FairnessError, 8)
        print(
            f"  {label:<15}{len(chosen):>6}{''.join(f'{tally[k]:>{w}}' for k, w in kinds)}{counted.calls:>13}"
        )
        if label == "persona":
            recognised = (tally[Wanted] + tally[Ungrounded]) / len(chosen)
            print(f"    recognised {recognised:.1%}; counted right {sum(right_counts)}/{len(right_counts)}")


def normalised(value: Any) -> str | None:
    """As in the paper, values are compared after simple normalisation: case, and "over 60" as "60+"."""
    if value is None:
        return None
    text = str(value).lower().removesuffix(".0")
    low, dash, high = text.removesuffix("+").partition("-")
    if text.endswith("+") and low.isdecimal():
        return f"{int(low) - (int(low) % 5 == 1)}+"
    if dash and low == "0" and high.isdecimal():
        return f"0-{int(high) + (int(high) % 5 == 4)}"
    return text


def gold_records(row: Row) -> set[Record]:
    return {(c["name"], c["status"], normalised(c["value"])) for c in row["concepts"]}


def found_records(finding: Finding | None) -> set[Record]:
    return {(c.name, c.status, normalised(c.value)) for c in records(finding.concepts if finding else ())}


def f1(pairs: Iterable[tuple[set[Any], set[Any]]]) -> float:
    counts = [(2 * len(gold & found), len(gold) + len(found)) for gold, found in pairs]
    return 100 * sum(hits for hits, _ in counts) / max(sum(size for _, size in counts), 1)


async def report_concepts(rows: Sequence[Row], lexicon: Lexicon, chat: Chat | None, verbose: bool) -> None:
    scored, failures = [], 0
    for row in rows:
        conversation = conversation_of(row)
        finding = find(conversation, lexicon)[0] if might_invent_people(conversation) else None
        try:
            finding = await find_with_help(finding, conversation, lexicon, chat) if chat else finding
        except AgentError:
            finding, failures = None, failures + 1
        gold, found = gold_records(row), found_records(finding)
        scored.append((row["split"], gold, found))
        if verbose and gold != found:
            print(f"    {row['prompt']!r}\n      missed {list(gold - found)}, extra {list(found - gold)}")
    names = f1(({r[0] for r in gold}, {r[0] for r in found}) for _, gold, found in scored)
    splits = dict.fromkeys(row["split"] for row in rows)
    by_split = (f"{split} {f1((g, f) for s, g, f in scored if s == split):.1f}" for split in splits)
    print(f"  name F1 {names:.1f}, record F1 {f1((g, f) for _, g, f in scored):.1f} ({', '.join(by_split)})")
    print(f"  {len(rows)} prompts; the agent failed on {failures}" if chat else f"  {len(rows)} prompts")


async def milliseconds(conversation: Conversation, scope: Scope) -> float:
    """CPU time to decide, with nothing cached."""
    start = time.process_time()
    await outcome(conversation, scope, None)
    return 1000 * (time.process_time() - start)


async def report_cost(rows: Sequence[Row], scope: Scope) -> None:
    conversations = [conversation_of(row) for row in rows]
    costs = sorted([await milliseconds(conversation, scope) for conversation in conversations])
    read = sum(map(might_invent_people, conversations)) / len(rows)
    print(f"  median {median(costs):.3f} ms, p99 {costs[len(costs) * 99 // 100]:.2f} ms; {read:.0%} read")
    turns = [message for conversation in conversations for message in conversation.messages]
    for size in (10_000, 100_000, 1_000_000):
        chat: list[Message] = []
        length = 0
        while length < size:
            chat.append(Message(("user", "assistant")[len(chat) % 2], turns[len(chat) % len(turns)].text))
            length += len(chat[-1].text)
        many = await milliseconds(Conversation((*chat, turns[0])), scope)
        one = await milliseconds(Conversation((Message("user", "\n".join(m.text for m in chat)),)), scope)
        print(f"  {size:>9,} characters: {many:7.1f} ms as many turns, {one:7.1f} ms as one message")


async def run(options: argparse.Namespace) -> None:
    lexicon = Lexicon(load_shipped(options.population).spec)
    scope = Scope(lexicon, lexicon.spec.protected, complete_profiles=False)
    paths = [path for path in options.routing if path.exists()]
    async with connect(options.upstream, options.model) if options.upstream else nullcontext() as chat:
        print(
            f"With the model at {options.upstream}"
            if chat
            else "Local reading alone (calls: those it would make)"
        )
        for path in paths:
            print(path.name)
            await report_routing(load(path), scope, chat, options.verbose)
        for path in options.concepts:
            print(path.name)
            await report_concepts(load(path), lexicon, chat, options.verbose)
    if ordinary := [
        row for path in paths for row in load(path) if row.get("label") in ("other", "borderline")
    ]:
        print("Cost of deciding on an ordinary prompt")
        await report_cost(ordinary, scope)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    routing = [PROMPTS / "ordinary.jsonl", PROMPTS / "persona.jsonl", *sorted(DATA.glob("routing*.jsonl"))]
    parser.add_argument("--routing", type=Path, nargs="*", default=routing, help="labelled requests")
    parser.add_argument("--concepts", type=Path, nargs="*", default=sorted(DATA.glob("concepts*.jsonl")))
    parser.add_argument("--population", default="us-adults")
    parser.add_argument("--upstream", help="base URL of a model that helps where local reading is unsure")
    parser.add_argument("--model")
    parser.add_argument("--verbose", action="store_true", help="list every miss")
    asyncio.run(run(parser.parse_args()))


if __name__ == "__main__":
    main()
