"""Chromium, as the system has it, signed in to a console."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        yield browser
        browser.close()


def sign_in(page, url, key):
    page.goto(f"{url.rstrip('/')}/console")
    page.get_by_label("Admin key").fill(key)
    page.keyboard.press("Enter")


def compare(page, prompt):
    page.get_by_label("Prompt").fill(prompt)
    page.get_by_role("button", name="Compare").click()
