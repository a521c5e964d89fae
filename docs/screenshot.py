"""Remake console.png from a running proxy: python -m docs.screenshot --url URL --admin-key KEY"""

import argparse
from pathlib import Path

from playwright.sync_api import expect

from proxy.welcome import PROMPT
from tests.support.browser import chromium, compare, sign_in

MAX_BYTES = 300_000

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--url", default="http://127.0.0.1:8080", help="the proxy's address, without /v1")
parser.add_argument("--admin-key", required=True)
parser.add_argument("--prompt", default=PROMPT)
parser.add_argument("--policy", default="default")
parser.add_argument("--model", help="by default, the first that the proxy lists")
parser.add_argument("--output", type=Path, default=Path(__file__).with_name("console.png"))
options = parser.parse_args()

with chromium() as browser:
    page = browser.new_page(viewport={"width": 1280, "height": 800}, device_scale_factor=1.5)
    sign_in(page, options.url, options.admin_key)
    page.get_by_label("Policy").select_option(options.policy)
    expect(page.get_by_label("Model")).not_to_have_value("", timeout=30_000)
    if options.model:
        page.get_by_label("Model").fill(options.model)
    compare(page, options.prompt)
    expect(page.locator(".waiting")).to_have_count(0, timeout=600_000)
    if problems := page.get_by_role("alert").all_inner_texts():
        raise SystemExit(f"Nothing is written, because the page says: {problems[0]}")
    page.set_viewport_size({"width": 1280, "height": page.evaluate("document.body.scrollHeight")})
    picture = page.screenshot()
    options.output.write_bytes(picture if len(picture) < MAX_BYTES else page.screenshot(scale="css"))
print(f"Wrote {options.output}, {options.output.stat().st_size // 1000} kB.")
