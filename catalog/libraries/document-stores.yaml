library: document-stores
note: Document, key-value, graph and search databases.
system: database
database: other
python:
  [algoliasearch, convex, elasticsearch, firebase_admin, google.cloud.firestore, meilisearch, motor, neo4j,
   opensearchpy, pymongo, redis, upstash_redis, valkey]
javascript:
  ["@elastic", "@google-cloud/firestore", "@opensearch-project", "@upstash/redis", "@vercel/kv", algoliasearch,
   convex, firebase, firebase-admin, ioredis, meilisearch, mongodb, mongoose, neo4j-driver, redis]
ruby: [elasticsearch, mongo, redis]
calls:
  - does: destroys
    names: [flushall, flushdb, flush_all, flush_db, drop_database, drop_collection, recursive_delete]
  - does: writes_database
    names:
      [insert_one, insert_many, update_one, update_many, replace_one, delete_one, delete_many, bulk_write,
       "find_one_and_*", "find_by_id_and_*", setex, set_ex, hset, h_set, lpush, l_push, rpush, r_push, sadd, s_add,
       zadd, z_add, xadd, x_add, incr, redis.set, client.set, r.set, kv.set, redis.del, redis.delete, client.del,
       r.delete, doc.set, doc.update, doc.delete, document.set, document.update, document.delete, collection.add,
       ref.set, batch.commit, es.index, client.index, bulk, execute_write, save_objects, add_documents, mutation]
  - does: sends
    names: [publish]
  - {does: reads}
