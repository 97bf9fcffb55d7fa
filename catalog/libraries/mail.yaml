library: mail
note: Mail, by a service or over SMTP.
system: mail
python: [aiosmtplib, mailchimp_marketing, mailgun, mailjet_rest, postmarker, resend, sendgrid, smtplib, yagmail]
javascript: ["@mailchimp", "@sendgrid", mailgun.js, node-mailjet, nodemailer, postmark, resend]
ruby: [mail, net/smtp, postmark, resend, sendgrid-ruby]
calls:
  - {does: sends}
