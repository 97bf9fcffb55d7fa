library: model-apis
note: Hosted models, speech and search. Every call sends its input.
python:
  [anthropic, assemblyai, azure.ai, cartesia, cerebras, claude_agent_sdk, claude_code_sdk, cohere, dashscope,
   deepgram, deepl, edge_tts, elevenlabs, exa_py, fal_client, firecrawl, fireworks, google.genai, google.generativeai,
   groq, gtts, langchain_anthropic, langchain_google_genai, langchain_openai, litellm, mistralai, openai, pydantic_ai,
   replicate, serpapi, tavily, together, vertexai, voyageai, xai_sdk, zhipuai]
javascript:
  ["@ai-sdk", "@anthropic-ai/bedrock-sdk", "@anthropic-ai/claude-agent-sdk", "@anthropic-ai/claude-code",
   "@anthropic-ai/sdk", "@anthropic-ai/vertex-sdk", "@deepgram", "@elevenlabs", "@fal-ai", "@google/genai",
   "@google/generative-ai", "@huggingface/inference", "@langchain/anthropic", "@langchain/openai", "@mendable",
   "@mistralai", "@openai", "@openrouter", "@tavily", assemblyai, cohere-ai, deepl-node, elevenlabs, exa-js, groq-sdk,
   openai, replicate, together-ai, voyageai]
ruby: [anthropic, openai, ruby_llm]
calls:
  - {does: sends}
