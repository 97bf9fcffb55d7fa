library: trackers
note: Issue trackers, wikis and spreadsheets.
system: issues
python:
  [asana, atlassian, googleapiclient, gspread, hubspot, jira, notion_client, pyairtable, simple_salesforce,
   todoist_api_python, trello]
javascript:
  ["@doist", "@googleapis", "@hubspot", "@linear", "@notionhq", airtable, asana, google-spreadsheet, googleapis,
   jira-client, jira.js, jsforce]
ruby: [jira-ruby, notion-ruby-client]
calls:
  - does: changes
    names:
      [create, "create_*", "add_*", "update_*", "*s.update", append_row, append_rows, append_block, children.append,
       values.append, batch_update, "*s.insert", transition_issue, "delete_*", "*s.delete", batch_create,
       messages.send]
  - {does: reads}
