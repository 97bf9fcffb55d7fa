library: key-value-stores
note: Redis and its like.
system: database
database: other
python: [redis, upstash_redis, valkey]
javascript: ["@upstash/redis", "@vercel/kv", ioredis, redis]
ruby: [redis]
calls:
  - does: destroys
    names: [flushall, flushdb, flush_all, flush_db]
  - does: writes_database
    names:
      [set, setex, set_ex, mset, del, delete, hset, h_set, lpush, l_push, rpush, r_push, sadd, s_add, zadd, z_add,
       xadd, x_add, incr]
  - does: sends
    names: [publish]
  - {does: reads}
