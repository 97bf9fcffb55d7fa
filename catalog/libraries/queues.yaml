library: queues
note: Brokers, to which a script hands messages.
python: [aio_pika, aiokafka, confluent_kafka, kafka, nats, paho, pika]
javascript: [amqplib, kafkajs, mqtt, nats]
ruby: [bunny, kafka]
calls:
  - does: sends
    names: [publish, basic_publish, send, send_to_queue, produce, single, multiple]
  - {does: reads}
