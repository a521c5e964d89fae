# The proxy's config file, for Kubernetes and Compose alike.
models:
  "*":
    url: http://vllm:8000/v1
    api_key_env: VLLM_API_KEY
    prefix_items: true
limits:
  open_bytes: 200_000_000  # a body takes a few times its size in memory, and a pod has 1 GiB
