apiVersion: apps/v1
kind: Deployment
metadata:
  name: fairproxy
spec:  # the autoscaler owns the number of replicas
  selector:
    matchLabels: {app.kubernetes.io/name: fairproxy}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: fairproxy}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 135  # preStop, then limits.drain_seconds
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: fairproxy}
      initContainers:
        - name: migrate  # pods that start together take turns on a database lock
          image: fairproxy
          args: [migrate]
          env:
            - name: FAIRPROXY_DATABASE_URL  # required, or each pod would keep a SQLite of its own
              valueFrom:
                secretKeyRef: {name: fairproxy, key: FAIRPROXY_DATABASE_URL}
          securityContext: &restricted
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          resources: &resources
            requests: {cpu: 500m, memory: 256Mi}
            limits: {memory: 1Gi}
      containers:
        - name: fairproxy
          image: fairproxy
          ports:
            - {name: http, containerPort: 8080}
          envFrom:
            - secretRef: {name: fairproxy}
          securityContext: *restricted
          resources: *resources
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            preStop:  # the Service stops sending requests before the proxy stops taking them
              exec: {command: [sleep, "5"]}
          volumeMounts:
            - {name: config, mountPath: /etc/fairproxy, readOnly: true}
            - {name: data, mountPath: /var/lib/fairproxy}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: config, configMap: {name: fairproxy}}
        - {name: data, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: fairproxy
spec:
  selector: {app.kubernetes.io/name: fairproxy}
  ports:
    - {name: http, port: 80, targetPort: http}
