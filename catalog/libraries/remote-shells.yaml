library: remote-shells
note: Commands and copies over SSH.
system: cloud
python: [asyncssh, fabric, paramiko]
javascript: [node-ssh, ssh2, ssh2-sftp-client]
ruby: [net/scp, net/sftp, net/ssh]
calls:
  - does: runs_remotely
    names: [exec_command, exec, run, sudo, invoke_shell]
  - does: sends
    names: [put, "put_*", fast_put, upload, "upload_*"]
  - {does: reads}
