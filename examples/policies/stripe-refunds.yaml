# Refunds pass up to a daily sum, reads pass, and a person answers for every other call. That
# includes stripe_api_write, which can also refund.
version: 1
default: ask

rules:
  - name: refunds
    tools: [create_refund]
    outcome: allow
    # In the currency's smallest unit: 50000 is 500 dollars. Stripe takes a refund with no amount
    # for a full one, so such a call is refused.
    budget: {sum_per_day: 50000, argument: amount}

  - name: reading-tools
    effects: [read, local]
    outcome: allow
