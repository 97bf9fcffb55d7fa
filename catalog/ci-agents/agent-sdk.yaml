id: agent-sdk
source: https://github.com/openai/openai-agents-python
checked: "2026-12-31"
unconfirmed: The names are those in common use, and were not checked with each maker.
# Libraries whose agents get their tools from the program's own code.
libraries:
  [agents, agno, aider.coders, amp_sdk, autogen, autogen_agentchat, codex_app_server, copilot, crewai, deepagents,
   google.adk, langchain.agents, langgraph.prebuilt, minisweagent, openai_codex, openai_codex_sdk, opencode_ai,
   openhands, smolagents, strands, "@ampcode/sdk", "@augmentcode/auggie-sdk", "@cursor/sdk", "@factory/droid-sdk",
   "@github/copilot-sdk", "@google/adk", "@google/gemini-cli-core", "@google/gemini-cli-sdk",
   "@langchain/langgraph/prebuilt", "@mariozechner/pi-coding-agent", "@mastra/core/agent", "@openai/agents",
   "@opencode-ai/sdk", "@qwen-code/sdk", "@sourcegraph/amp-sdk", "@strands-agents/sdk"]
