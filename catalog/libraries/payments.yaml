library: payments
note: Payment services.
system: payments
python: [braintree, paypalrestsdk, razorpay, square, stripe]
javascript: ["@paypal", braintree, razorpay, square, stripe]
ruby: [braintree, stripe]
calls:
  - does: moves_money
    names:
      [refund.create, refunds.create, charge.create, charges.create, payout.create, payouts.create, transfer.create,
       transfers.create, payment_intent.create, payment_intents.create, payment.create, payments.create,
       subscription.create, subscriptions.create, capture, confirm, refund, pay, transaction.sale]
  - does: changes
    names: [create, modify, "*s.update", del, cancel]
  - {does: reads}
