"""Replies in Anthropic's format, for scripts of the scripted upstream."""

from aiohttp import web

from tests.support.upstream import Stream, event


def message(*blocks):
    content = [{"type": "text", "text": block} if isinstance(block, str) else block for block in blocks]
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": "claude-sonnet-4-5",
        "content": content,
        "stop_reason": "tool_use" if any(block["type"] == "tool_use" for block in content) else "end_turn",
        "usage": {"input_tokens": 10, "output_tokens": 5},
    }


def opening(*words):
    """The events of a stream up to its last word."""
    deltas = [{"type": "text_delta", "text": word} for word in words]
    return [
        event({"type": "message_start", "message": message() | {"stop_reason": None}}),
        event({"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}),
        *(event({"type": "content_block_delta", "index": 0, "delta": delta}) for delta in deltas),
    ]


def stream(*words):
    ending = [
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 5}},
        {"type": "message_stop"},
    ]
    return Stream([*opening(*words), *map(event, ending)])


def error(status, text="No.", headers=None):
    body = {"type": "error", "error": {"type": "api_error", "message": text}}
    return web.json_response(body, status=status, headers=headers)
