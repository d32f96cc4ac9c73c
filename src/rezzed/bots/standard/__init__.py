"""The `standard` bot, which tries each play in worlds that fit what its seat has seen."""
