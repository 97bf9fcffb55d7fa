library: http-clients
note: A request counts when it carries data, in its body or in a query that the script builds.
takes_address: true
python: [aiohttp, curl_cffi, http, httplib2, httpx, niquests, requests, "requests_*", urllib, urllib3]
javascript:
  [axios, cross-fetch, fetch, got, http, http2, https, isomorphic-fetch, ky, needle, node-fetch, ofetch, request,
   superagent, undici]
ruby: [excon, faraday, http, httparty, net/http, net/https, open-uri, rest-client, typhoeus]
calls:
  - does: stays_local
    serves: true
    names: [create_server, http_server, threading_http_server]
  - does: sends
    names: [post, put, patch, delete, post_form, post_json]
  - does: sends
    names: [fetch, request, urlopen, axios, got, ky, ofetch, stream, send]
    with: [POST, PUT, PATCH, DELETE, post, put, patch, delete, data, body, json, content, files]
  - does: sends
    names: [get, fetch, request, urlopen, axios, got, ky, ofetch]
    with: [params, searchParams, URLSearchParams, urlencode]
  - {does: reads}
