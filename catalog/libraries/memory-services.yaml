library: memory-services
note: Hosted memory and vector stores. A search sends its text too.
python:
  [cognee, graphiti_core, hindsight_client, honcho, letta_client, mem0, pinecone, pymilvus, qdrant_client,
   supermemory, turbopuffer, upstash_vector, weaviate, zep_cloud, zep_python]
javascript:
  ["@getzep", "@honcho-ai", "@letta-ai", "@mem0", "@pinecone-database", "@qdrant", "@supermemory", "@turbopuffer",
   "@upstash/vector", "@zilliz", mem0ai, supermemory, weaviate-client, weaviate-ts-client]
calls:
  - {does: sends}
