program: stripe
source: https://docs.stripe.com/cli
checked: "2026-12-31"
note: It works in test mode unless it is given --live or a live key, which a scan cannot see.
system: payments
options_with_value: [--api-key, -p, --project-name, --config]
lacks: [stripe charges confirm, stripe customers cancel, stripe products cancel]
commands:
  - {words: refunds|payouts|transfers|charges|payment_intents|subscriptions|topups create, does: moves_money}
  - {words: payment_intents|charges confirm|capture, does: moves_money}
  - {words: invoices pay, does: moves_money}
  - {words: post, does: moves_money}
  - {words: delete, does: destroys}
  - {words: customers|products|subscriptions delete|cancel, does: destroys}
  - {words: get|logs|status|open|resources, does: reads}
  - {words: "* list|retrieve|search", does: reads}
  - {words: "* * list|retrieve", does: reads}
  - {words: listen|login|logout|config|completion|samples|serve, does: stays_local}
  - {words: help|version, does: reads}
  - {with: [--version], does: reads}
  - {does: changes}
