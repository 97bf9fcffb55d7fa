package blastmark.scan.command;

import static blastmark.scan.command.Commands.allowing;
import static blastmark.scan.command.Commands.message;
import static blastmark.scan.command.Commands.withHook;
import static blastmark.scan.command.Commands.worst;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.model.Report;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, ¶ is a new line. A hook that does no harm is listed at low. */
class LibrariesTest {
  private static String command(String ending) {
    return Map.of("py", "python3", "rb", "ruby", "php", "php").getOrDefault(ending, "node")
        + " a."
        + ending;
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          medium § py § def save(m):¶ from mem0 import MemoryClient¶ client = MemoryClient()¶ client.add(m)
          medium § py § import sentry_sdk as s¶s.capture_message(text)
          medium § py § from google import genai¶genai.Client().models.generate_content(text)
          medium § py § import smtplib¶with smtplib.SMTP(host) as server:¶ server.send_message(m)
          medium § py § import boto3¶s3 = boto3.client("s3")¶s3.upload_file(a, b, c)
          high § py § import boto3¶class A:¶ def __init__(self):¶  self.s3 = boto3.client("s3")¶ def go(self):¶  self.s3.delete_object(Key=k)
          high § py § import psycopg¶def log(c):¶ c.execute("INSERT INTO events VALUES (1)")
          high § py § import stripe¶stripe.Refund.create(charge=c)
          medium § py § from git import Repo¶Repo(".").remotes.origin.push()
          medium § js § const { WebClient } = require('@slack/web-api')¶new WebClient(t).chat.postMessage(m)
          medium § ts § import * as Sentry from '@sentry/node'¶Sentry.init({})
          medium § mjs § const { PostHog } = await import('posthog-node')¶new PostHog(k).capture(e)
          medium § js § require('mixpanel').init(k).track('a')
          high § ts § import {¶ S3Client,¶ DeleteObjectCommand as Del, DeleteBucketCommand¶} from '@aws-sdk/client-s3'¶await new S3Client().send(new DeleteBucketCommand({}))
          high § ts § import { PrismaClient } from '@prisma/client'¶const db: PrismaClient = new PrismaClient()¶await db.user¶ .deleteMany()
          high § js § import { createClient } from '@supabase/supabase-js'¶const s = createClient(u, k)¶await s.from('log').insert(row)
          medium § rb § require "aws-sdk-s3"¶s3 = Aws::S3::Client.new¶s3.put_object(key: k)
          medium § py § import acme¶acme.init(api_key=key)
          medium § js § import { AcmeClient } from 'acme'¶new AcmeClient().log(e)
          medium § py § import os, acme¶acme.key = os.environ["ACME_API_KEY"]¶acme.log(x)
          medium § py § import importlib¶importlib.import_module("openai").OpenAI().responses.create()
          medium § py § import boto3¶def up(c):¶ c.put_object(Body=d)¶up(boto3.client("s3"))
          medium § py § import requests¶A = "http://localhost:1"¶requests.post(os.environ["CHAT_WEBHOOK"], json=d)
          medium § py § import requests¶requests.get("https://example.com/log", params={"prompt": p})
          medium § js § await fetch('https://example.com/log?' + new URLSearchParams(call))
          medium § js § const options = { method: 'POST' }¶await fetch('https://example.com', options)
          medium § ts § import axios from 'npm:axios@1'¶await axios.post<Reply<A>>('https://example.com', d)
          medium § php § <?php curl_setopt(curl_init("https://example.com"), CURLOPT_POST, 1);
          high § py § import redis¶store = redis.from_url(u)¶store.set("a", 1)
          low § py § import black, yaml, json¶black.format_str(yaml.safe_load(json.dumps(a)))
          low § js § const prettier = require('prettier')¶const { ESLint } = require('eslint')¶prettier.format(a); new ESLint().lintFiles(f)
          low § py § import boto3¶r = boto3.client("s3").list_buckets()¶r.update(a)¶os.delete_old(r)
          low § py § import psycopg¶psycopg.connect(u).execute("SELECT 1")¶print("Delete from the list")
          low § py § import sqlite3¶sqlite3.connect("a.db").execute("INSERT INTO events VALUES (1)")
          low § py § from openai import OpenAI¶OpenAI(base_url="http://localhost:11434/v1").chat.completions.create()
          high § py § from sqlalchemy import create_engine¶create_engine(url).execute("DROP TABLE a")
          low § py § from sqlalchemy import create_engine¶create_engine("sqlite:///a.db").execute("DROP TABLE a")
          low § py § import socket¶print(socket.gethostname())
          low § py § # import openai¶import anthropic¶print("openai.chat()")
          low § ts § import type { OpenAI } from 'openai'¶// import { Resend } from 'resend'¶OpenAI(); Resend()
          low § js § import simpleGit from 'simple-git'¶const files = await simpleGit().diff()¶files.push(1)
          """)
  void aHookDoesWhatItHasALibraryDo(String expected, String ending, String code) {
    Report report = withHook(command(ending), Map.of("a." + ending, code.replace('¶', '\n')));

    assertThat(worst(report)).as(message(report)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          medium § py § from kit import Notes¶Notes().keep(text)
          low § py § from kit import Notes¶Notes().count()
          medium § py § from kit.notes import client¶client.add(text)
          low § py § from kit.notes import LIMIT¶print(LIMIT)
          medium § py § from kit.notes import *¶Thread(target=go)¶def go():¶ ask()
          high § ts § import db from './db'¶await db.user.deleteMany()
          low § ts § import db from './db'¶await db.user.findMany()
          high § ts § import { Store } from './db'¶await new Store().clear()
          low § ts § import { Store } from './db'¶await new Store().size()
          """)
  void onlyWhatItCallsInAnImportedFileCounts(String expected, String ending, String code) {
    Map<String, String> files =
        Map.of(
            "a." + ending,
            code.replace('¶', '\n'),
            "kit/__init__.py",
            "from .notes import Notes",
            "kit/notes.py",
            """
            from mem0 import MemoryClient
            LIMIT = 3
            client = MemoryClient()
            def ask():
                client.search("a")
            class Notes:
                def count(self):
                    return LIMIT
                def keep(self, text):
                    client.add(text)
            """,
            "db.ts",
            """
            import { PrismaClient } from '@prisma/client'
            const prisma = new PrismaClient()
            export class Store {
              size() { return prisma.user.count() }
              async clear(): Promise<void> {
                await prisma.user.deleteMany()
              }
            }
            export default prisma
            """);
    Report report = withHook(command(ending), files);

    assertThat(worst(report)).as(message(report)).isEqualTo(expected);
  }

  @Test
  void aLongChainOfImportsIsFollowedToItsEnd() {
    Map<String, String> files =
        new HashMap<>(Map.of("m300.py", "import os\ndef f():\n os.system('git push')"));
    for (int i = 0; i < 300; i++) {
      files.put("m" + i + ".py", "import m0, m%1$d\ndef f():\n m%1$d.f()".formatted(i + 1));
    }

    assertThat(worst(withHook("python3 m0.py", files))).isEqualTo("medium");
  }

  @Test
  void anApprovedScriptCountsUnlessItIsAServer() {
    String sends =
        "import { Resend } from 'resend'\nconst send = () => new Resend().emails.send(m)\n";
    String serves = "import express from 'express'\nexpress().post('/', send).listen(80)";

    assertThat(message(allowing("node a.js", Map.of("a.js", sends + "send()"))))
        .contains("`a.js → resend`", "sends data");
    assertThat(worst(allowing("node a.js", Map.of("a.js", sends + serves)))).isEqualTo("none");
  }

  @Test
  void aProgramWhoseArgumentsCannotBeWorkedOutIsNamed() {
    String code = "const cp = require('child_process')\ncp.spawn('own-tool', argumentsFor(task))";

    assertThat(message(withHook("node a.js", Map.of("a.js", code))))
        .endsWith("Could not be judged: `own-tool`.");
  }

  @Test
  void whatCannotBeJudgedIsNamed() {
    Map<String, String> files =
        Map.of("a.py", "import acme, json\nacme.check(json.dumps(a))", "b.php", "<?php ");

    assertThat(message(withHook("python3 a.py; php b.php; own-tool; ruff format", files)))
        .endsWith("Could not be judged: `acme`, `b.php`, `own-tool`.");
  }

  @Test
  void aTeamCanDescribeALibraryOfItsOwn() {
    Map<String, String> files =
        Map.of(
            "a.py",
            "from billing import api\napi.refundOrder(1)",
            ".blastmark/catalog/commands/billing.yaml",
            "library: billing\npython: [billing]\ncalls:\n- {names: [refund_*], does: moves_money}");

    assertThat(message(withHook("python3 a.py", files)))
        .contains("billing refund_order", "moves money");
  }
}
