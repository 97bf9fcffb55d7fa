id: revenuecat
name: RevenueCat
source: https://github.com/RevenueCat/docs/blob/4e4f2e74/docs/tools/mcp/tools-reference.mdx
checked: "2026-12-31"
match:
  urls: [mcp.revenuecat.ai]
private_data: true
has_unlisted_tools: true
tools:
  mcp_RC_get_project: read
  mcp_RC_list_apps: read
  mcp_RC_get_app: read
  mcp_RC_list_public_api_keys: read
  mcp_RC_list_products: read
  mcp_RC_list_entitlements: read
  mcp_RC_get_entitlement: read
  mcp_RC_get_products_from_entitlement: read
  mcp_RC_list_offerings: read
  mcp_RC_list_packages: read
  mcp_RC_get_app_store_config: read
  mcp_RC_create_app: {effect: write, power: edit_offers}
  mcp_RC_update_app: {effect: write, power: edit_offers}
  mcp_RC_create_product: {effect: write, power: edit_offers}
  mcp_RC_create_entitlement: {effect: write, power: edit_offers}
  mcp_RC_update_entitlement: {effect: write, power: edit_offers}
  mcp_RC_attach_products_to_entitlement: {effect: write, power: edit_offers}
  mcp_RC_detach_products_from_entitlement: {effect: write, power: edit_offers}
  mcp_RC_create_offering: {effect: write, power: edit_offers}
  mcp_RC_update_offering: {effect: write, power: edit_offers}
  mcp_RC_create_package: {effect: write, power: edit_offers}
  mcp_RC_attach_products_to_package: {effect: write, power: edit_offers}
  mcp_RC_detach_products_from_package: {effect: write, power: edit_offers}
  mcp_RC_create_paywall: {effect: write, power: edit_offers}
  mcp_RC_delete_app: {effect: delete, power: edit_offers}
  mcp_RC_delete_entitlement: {effect: delete, power: edit_offers}
