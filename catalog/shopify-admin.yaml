id: shopify-admin
name: Shopify Admin (shopify-mcp)
source: tools/list of npm package shopify-mcp 1.0.8
checked: "2026-12-31"
checked_version: "1.0.8"
match:
  npm: [shopify-mcp]
  commands: [shopify-mcp]
capabilities: [cloud]
untrusted_content: true
private_data: true
tools:
  get-products: read
  get-product-by-id: read
  get-customers: read
  get-orders: read
  get-order-by-id: read
  get-customer-orders: read
  update-order: {effect: write, power: edit_store}
  update-customer: {effect: write, power: edit_store}
  update-product: {effect: write, power: edit_store}
  create-product: {effect: write, power: edit_store}
  manage-product-variants: {effect: write, power: edit_store}
  delete-product: {effect: delete, power: delete_products}
  delete-product-variants: {effect: delete, power: delete_products}
  manage-product-options: {effect: delete, power: delete_products}
