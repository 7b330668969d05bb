const REQUEST = '[$time_local] "$request" $status $body_bytes_sent';
const AGENT = '"$http_referer" "$http_user_agent"';
const PROXY_MANAGER =
  '$status - $request_method $scheme $host "$request_uri" [Client $remote_addr] [Length $body_bytes_sent] [Gzip $gzip_ratio]';
const KINSTA = `$host $remote_addr [$time_local] $request_method "$request_uri" $server_protocol $status ${AGENT}`;
const BALANCER = "$time_iso8601 $balancer $remote_addr:$remote_port $target $queue_time";
const BALANCED = '$send_time $status $target_status $request_length $bytes_sent "$request" "$http_user_agent"';

/** The formats that servers' own configurations give a name. */
export const NAMED_FORMATS = {
  common: `$remote_addr $ident $remote_user ${REQUEST}`,
  combined: `$remote_addr - $remote_user ${REQUEST} ${AGENT}`,
  main: `$remote_addr - $remote_user ${REQUEST} ${AGENT} "$http_x_forwarded_for"`,
  vhost_combined: `$server_name:$server_port $remote_addr $ident $remote_user ${REQUEST} ${AGENT}`,
};

/** The combined format from its time on, and the common one, for lines that start in a way of their own. */
export const FROM_THE_TIME = [`${REQUEST} ${AGENT}`, REQUEST];

/** What may follow the combined format. */
export const COMBINED_ENDINGS = [
  // nginx's "main"
  ' "$http_x_forwarded_for"',
  // Kubernetes ingress-nginx
  " $request_length $request_time [$proxy_upstream_name]",
  // Traefik
  ` $count "$router" "$server" \${request_time_ms}ms`,
];

export const OTHER_FORMATS = [
  // Nginx Proxy Manager's "proxy" and "standard"
  `[$time_local] $upstream_cache_status $upstream_status ${PROXY_MANAGER} [Sent-to $server] "$http_user_agent"`,
  `[$time_local] ${PROXY_MANAGER} "$http_user_agent"`,
  // Kinsta
  `${KINSTA} $client "$uri" $_ $_ $body_bytes_sent $request_time`,
  KINSTA,
  // AWS's application load balancer, which logs a request's end, and its classic one, which logs the start
  `$scheme ${BALANCER} $request_time ${BALANCED}`,
  `${BALANCER} $target_time ${BALANCED}`,
];
