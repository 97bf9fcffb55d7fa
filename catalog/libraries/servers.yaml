library: servers
note: What a server does on request is not counted against the rule that starts it.
python:
  [aiohttp.web, bottle, fastapi, fastmcp, flask, gradio, gunicorn, http.server, litestar, mcp.server, quart, sanic,
   socketserver, starlette, streamlit, tornado, uvicorn, wsgiref]
javascript:
  ["@apollo/server", "@hapi", "@hono", "@modelcontextprotocol/sdk/server", "@nestjs", elysia, express, fastify,
   fastmcp, hono, koa, next, polka, restify, socket.io]
ruby: [puma, rack, sinatra, webrick]
calls:
  - does: stays_local
    serves: true
