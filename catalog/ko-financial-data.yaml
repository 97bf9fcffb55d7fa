id: ko-financial-data
name: KO financial data
source: https://github.com/SharpLu/ko-mcp/blob/17f6384f/README.md
checked: "2026-12-31"
match:
  urls: [mcp.ko.io]
untrusted_content: true
tools:
  get_institution_holdings: read
  list_institutions: read
  get_stock_holders: read
  get_stock_activity: read
  get_stock_profile: read
  get_stock_price: read
  get_stock_financials: read
  search: read
  get_insider_trades: read
  list_insider_traders: read
  get_form144_notices: read
  get_congress_trades: read
  get_congress_member: read
  get_crypto_exposure: read
  get_crypto_holders: read
  get_crypto_holder: read
  get_treasury_yields: read
  get_fed_rates: read
  get_economic_indicators: read
  get_financial_stress: read
  get_ftd_data: read
  sec_list_filings: read
  sec_get_filing_index: read
  sec_get_filing_document: read
