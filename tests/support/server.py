"""Start the real `fairproxy serve` in a process of its own."""

import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import openai
import requests

from tests.support.upstream import eventually

# CI also points tests at a copy that is installed outside the checkout.
COMMAND = (
    [os.environ["TEST_FAIRPROXY"]] if "TEST_FAIRPROXY" in os.environ else [sys.executable, "-m", "proxy"]
)
ADMIN_KEY = "admin-key-for-tests-0123456789abcdef"


@dataclass
class Proxy:
    url: str  # without /v1
    key: str | None  # the one printed on the first start, under the `default` policy
    data_dir: Path
    process: subprocess.Popen
    output_file: Path

    @property
    def output(self):
        """All that it has printed and logged."""
        return self.output_file.read_text()

    @cached_property
    def store(self):
        from policies.store import open_store

        return open_store(self.data_dir)

    def key_for(self, *policies, **options):
        """A new key's secret. A policy is a name, or a dict that is added first."""
        from fairness.causal.policy import Policy

        for policy in policies:
            if isinstance(policy, dict):
                self.store.policies.add(Policy.model_validate(policy))
        names = [policy["name"] if isinstance(policy, dict) else policy for policy in policies]
        return self.store.keys.create(names, **options)[1]

    def client(self, key=None):
        return openai.OpenAI(base_url=f"{self.url}/v1", api_key=key or self.key, max_retries=0)

    def request(self, method, path, key=None, headers=None, **options):
        headers = {"authorization": f"Bearer {key or self.key}", **(headers or {})}
        return requests.request(method, self.url + path, headers=headers, **{"timeout": 60, **options})

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.request("POST", path, json=body, **options)


@contextmanager
def serve(data_dir, upstream=None, *, config=None, args=(), env=None, wait=60):
    """`upstream` is a base URL, and `config` the config file's content as a dict."""
    with tempfile.TemporaryDirectory() as folder:
        command = [*COMMAND, "serve", "--port", "0", *args]
        if upstream:
            command += ["--upstream", upstream]
        if config:
            Path(folder, "config.yaml").write_text(json.dumps(config))
            command += ["--config", f"{folder}/config.yaml"]
        own = {"FAIRPROXY_DATA_DIR": str(data_dir), "FAIRPROXY_ADMIN_KEY": ADMIN_KEY, **(env or {})}
        output = Path(folder, "output")
        with output.open("w") as file:
            process = subprocess.Popen(command, stdout=file, stderr=file, env=os.environ | own)
        try:

            def address():
                assert process.poll() is None, output.read_text()
                return re.search(r"Serving at (http://\S+?)/v1", output.read_text())

            url = eventually(address, wait)[1]
            assert requests.get(f"{url}/readyz", timeout=wait).ok, output.read_text()
            key = re.search(r'api_key="([^"]+)"', output.read_text())
            yield Proxy(url, key and key[1], Path(data_dir), process, output)
        finally:
            process.terminate()
            try:
                process.wait(20)
            finally:
                process.kill()
