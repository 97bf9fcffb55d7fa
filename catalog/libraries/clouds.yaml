library: clouds
note: The clouds' SDKs and stores of files.
system: cloud
database: other
python:
  [aioboto3, aiobotocore, azure, boto3, botocore, cloudflare, cloudinary, dropbox, google.cloud, huggingface_hub,
   kubernetes, minio]
javascript:
  ["@aws-sdk", "@azure", "@google-cloud", "@huggingface/hub", "@kubernetes", "@vercel/blob", "@vercel/sdk", aws-sdk,
   cloudflare, cloudinary, dropbox, minio]
ruby: [aws-sdk, "aws-sdk-*", fog, google/cloud]
calls:
  - does: changes
    names: [delete_message, "delete_message_*", delete_tags]
  - does: destroys
    names:
      [delete, "delete_*", begin_delete, "begin_delete_*", "batch_delete_*", "terminate_*", "purge_*", remove_object,
       remove_objects]
  - does: deploys
    names:
      ["update_function_*", create_function, "create_function_*", create_stack, "create_stack_*", update_stack,
       "update_stack_*", update_service, "update_service_*", run_instances, "run_instances_*", create_deployment,
       "create_deployment_*"]
  - does: runs_remotely
    names: [send_command, invoke, invoke_command, run_task, "run_task_*"]
  - does: writes_database
    names:
      [put_item, "put_item_*", update_item, "update_item_*", "batch_write_*", "transact_write_*", put_command,
       update_command, insert_rows, "insert_rows_*", "load_table_*"]
  - does: sends
    names:
      [upload, "upload_*", put_object, "put_object_*", fput_object, put, "put_*", publish, "publish_*", "send_*",
       invoke_model, "invoke_model_*", converse, "converse_*", "synthesize_*", log_text, log_struct, file.save]
  - does: stays_local
    names: [create_client, create_read_stream, "create_presigned_*"]
  - does: changes
    names:
      ["create_*", "update_*", "begin_create_*", "start_*", "stop_*", set_secret, "attach_*", copy_object,
       "copy_object_*"]
  - {does: reads}
