library: document-stores
note: Document, graph and search databases.
system: database
database: other
python:
  [algoliasearch, convex, elasticsearch, firebase_admin, google.cloud.firestore, meilisearch, motor, neo4j,
   opensearchpy, pymongo]
javascript:
  ["@elastic", "@google-cloud/firestore", "@opensearch-project", algoliasearch, convex, firebase, firebase-admin,
   meilisearch, mongodb, mongoose, neo4j-driver]
ruby: [elasticsearch, mongo]
calls:
  - does: destroys
    names: [drop_database, drop_collection, recursive_delete]
  - does: writes_database
    names:
      [insert_one, insert_many, update_one, update_many, replace_one, delete_one, delete_many, bulk_write,
       "find_one_and_*", "find_by_id_and_*", doc.set, doc.update, doc.delete, document.set, document.update,
       document.delete, collection.add, ref.set, batch.commit, es.index, client.index, bulk, execute_write,
       save_objects, add_documents, mutation]
  - {does: reads}
