# How a job with a service may be done: CLI, then MCP, then visible Chrome, then by hand.

# Jobs that may take any route. `bootstrap` is installing and logging in.
open: [bootstrap, inspect]
# Jobs that cost money, publish, delete or need a secret. The user always does these by hand.
pinned: [provisioning, deploy, env_setup, oauth_app, billing, delete]

# Reviewed MCP servers, usable without asking. Every field must match the user's registration exactly:
#   - {service: acme, server: acme, transport: http, publisher: mcp.acme.example, capabilities: [inspect], tools: [list_sites]}
mcp_allowlist: []
