id: lark
name: Lark and Feishu
source: tools/list of npm package @larksuiteoapi/lark-mcp 0.5.1
checked: "2026-12-31"
checked_version: "0.5.1"
note: >-
  These are its default tools. Its -t option adds any call of the API.
match:
  npm: ["@larksuiteoapi/lark-mcp"]
  commands: [lark-mcp]
capabilities: [chat]
untrusted_content: true
private_data: true
has_unlisted_tools: true
tools:
  bitable_v1_appTableField_list: read
  bitable_v1_appTable_list: read
  bitable_v1_appTableRecord_search: read
  contact_v3_user_batchGetId: read
  docx_v1_document_rawContent: read
  im_v1_chat_list: read
  im_v1_chatMembers_get: read
  im_v1_message_list: read
  wiki_v1_node_search: read
  wiki_v2_space_getNode: read
  docx_builtin_search: read
  bitable_v1_app_create: {effect: write, power: edit_tables}
  bitable_v1_appTable_create: {effect: write, power: edit_tables}
  bitable_v1_appTableRecord_create: {effect: write, power: edit_tables}
  bitable_v1_appTableRecord_update: {effect: write, power: edit_tables}
  drive_v1_permissionMember_create: write
  docx_builtin_import: write
  im_v1_chat_create: {effect: write, power: post}
  im_v1_message_create: {effect: write, power: post}
