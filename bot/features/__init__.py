"""What is built on the core, one folder each. `bot.gateway.features` registers them."""
