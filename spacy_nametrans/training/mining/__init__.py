"""Training the miner: co-occurrence rules, name shapes and ranking weights."""
