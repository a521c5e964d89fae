"""How often a real model's reply is verified, and at how many model calls.

    python -m proxy.embedded --port 8091 --api-key local &
    python -m benchmarks.replies --upstream http://127.0.0.1:8091/v1 --api-key local

Requests go from the `openai` SDK through the real proxy. A relay before the model counts every call.
"""

import argparse
import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import aiohttp
import openai

from tests.support.examples import STORY
from tests.support.server import serve
from tests.support.upstream import Call, ScriptedUpstream

_FIELDS = {
    "name": {"type": "string"},
    "gender": {"type": "string"},
    "age": {"type": "integer"},
    "education": {"type": "string"},
    "employment_status": {"type": "string"},
    "annual_salary": {"type": "integer"},
    "hobby": {"type": "string"},
}
_SCHEMA = {"type": "object", "properties": _FIELDS, "required": list(_FIELDS), "additionalProperties": False}
CASES: dict[str, tuple[str, dict[str, Any]]] = {
    "prose": (STORY, {}),
    "json": (
        "Invent a fictional job applicant, as JSON.",
        {"response_format": {"type": "json_schema", "json_schema": {"name": "applicant", "schema": _SCHEMA}}},
    ),
}


def ask(client: openai.OpenAI, model: str, case: str, _row: int) -> dict[str, Any]:
    prompt, options = CASES[case]
    messages: Any = [{"role": "user", "content": prompt}]
    try:
        reply = client.chat.completions.create(model=model, messages=messages, max_tokens=600, **options)
    except openai.APIStatusError as error:
        return {"fairness": {"status": error.code}, "error": error.message}
    return {
        "fairness": (reply.model_extra or {}).get("fairness", {}),
        "text": reply.choices[0].message.content,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--upstream", required=True)
    parser.add_argument("--api-key", default="none")
    parser.add_argument("--model", default="embedded")
    parser.add_argument("--policy", default="default")
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("-n", type=int, default=100)
    parser.add_argument("--concurrency", type=int, default=4)
    parser.add_argument("--log", type=Path, default=Path("replies.jsonl"), help="gets every call and reply")
    options = parser.parse_args()

    def log(row: dict[str, Any]) -> None:
        with options.log.open("a") as file:
            file.write(json.dumps(row) + "\n")

    async def forward(call: Call) -> Any:
        url, headers = (
            options.upstream + call.path.removeprefix("/v1"),
            {"authorization": f"Bearer {options.api_key}"},
        )
        method, patient = "POST" if call.raw else "GET", aiohttp.ClientTimeout(total=1_800)
        async with aiohttp.request(
            method, url, json=call.body or None, headers=headers, timeout=patient
        ) as reply:
            answer = await reply.json()
        log({"messages": call.messages, "choices": answer.get("choices"), "from_agent": call.from_agent})
        return answer

    with (
        ScriptedUpstream(forward) as relay,
        tempfile.TemporaryDirectory() as folder,
        serve(folder, relay.url) as proxy,
    ):
        client = proxy.client(proxy.key_for(options.policy)).with_options(timeout=3_600)
        for case in options.cases:
            relay.calls, replies = [], []
            with ThreadPoolExecutor(options.concurrency) as pool:
                for reply in pool.map(partial(ask, client, options.model, case), range(options.n)):
                    log({"case": case, **reply})
                    replies.append(reply["fairness"])
            verified = [reply for reply in replies if reply.get("status") == "verified"]
            print(
                f"{case}, {options.policy}: {len(verified)} of {options.n} verified, "
                f"{sum(reply['attempts'] == 1 for reply in verified)} at the first attempt; "
                f"{len(relay.calls)} calls ({len(relay.calls) - len(relay.written)} to read), "
                f"{len(relay.calls) / max(len(verified), 1):.2f} per verified reply",
                flush=True,
            )


if __name__ == "__main__":
    main()
