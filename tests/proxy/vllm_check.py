"""Run in vLLM's environment: read [path, body] pairs, and print what its request models say of them."""

import json
import sys

from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest


def objection(path, body):
    model = ResponsesRequest if path.endswith("/responses") else ChatCompletionRequest
    try:
        request = model.model_validate(body)
    except Exception as error:
        return str(error)
    return f"ignored: {sorted(request.model_extra)}" if request.model_extra else None


print(json.dumps([objection(path, body) for path, body in json.load(sys.stdin)]))
