"""The parts of the gateway benchmark: a scripted upstream, the gateways, and the load."""
