# The proxy's config file, for Kubernetes and Compose alike.
models:
  "*":
    url: http://vllm:8000/v1
    api_key_env: VLLM_API_KEY
    prefix_items: true
