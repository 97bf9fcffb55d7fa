library: chat
note: Messages and notifications.
system: chat
python:
  [aiogram, apprise, atproto, discord, discord_webhook, lark_oapi, linebot, mastodon, mattermostdriver, nio,
   pagerduty, pdpyras, praw, pushbullet, pushover, pymsteams, pyrogram, python_ntfy, slack, slack_bolt, slack_sdk,
   telebot, telegram, telethon, tweepy, twilio, zulip]
javascript:
  ["@atproto", "@discordjs", "@larksuiteoapi", "@line", "@novu", "@slack", ably, discord.js, grammy, matrix-js-sdk,
   node-telegram-bot-api, pusher, pushover-notifications, telegraf, twilio, twitter-api-v2, web-push]
ruby: [discordrb, slack-notifier, slack-ruby-client, telegram/bot, twilio-ruby]
calls:
  - {does: sends}
