"""Search services: where the pages that attest a name come from."""
