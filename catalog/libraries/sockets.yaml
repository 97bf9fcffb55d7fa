library: sockets
note: Connections that carry whatever a script writes to them.
python: [ftplib, grpc, socket, socketio, websocket, websockets, xmlrpc]
javascript: ["@grpc", basic-ftp, dgram, net, socket.io-client, tls, ws]
ruby: [net/ftp, socket]
calls:
  - does: stays_local
    serves: true
    names: [create_server, listen, serve, web_socket_server]
  - does: sends
    names: [send, sendall, sendto, emit, connect, create_connection, storbinary, storlines, upload_from, server_proxy]
  - {does: reads}
